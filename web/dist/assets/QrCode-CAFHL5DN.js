/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-XVLCNTU2.js";import"./chunk-PLU7XU4P.js";import"./chunk-LYPY5IM3.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
