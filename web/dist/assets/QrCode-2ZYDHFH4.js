/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-U3JTWJM4.js";import"./chunk-JYOYCYVF.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
