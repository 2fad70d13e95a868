/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-V2W6LVJH.js";import"./chunk-VIWZQMEH.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
