/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-HYTMAEKB.js";import"./chunk-ZMSZFYP5.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
