/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-A3A5ZPTB.js";import"./chunk-RPSJMR56.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
