/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-EBLDCTJF.js";import"./chunk-ZOBWV6GT.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
