/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-GWBH3PDM.js";import"./chunk-G2KMAS3P.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
