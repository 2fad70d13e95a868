/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-GSAXB625.js";import"./chunk-LNURI7QF.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
