/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-5A73DLJR.js";import"./chunk-L2CZWGIW.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
