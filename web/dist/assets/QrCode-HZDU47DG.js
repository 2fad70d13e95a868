/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-SNMS4LI7.js";import"./chunk-C7ZFPJKV.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
