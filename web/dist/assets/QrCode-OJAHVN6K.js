/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-N7N7YSGJ.js";import"./chunk-DYNYJDKV.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
