/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-GS4XFVSK.js";import"./chunk-2DC77F77.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
