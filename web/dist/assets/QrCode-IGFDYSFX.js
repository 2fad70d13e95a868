/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-C3LU6FBN.js";import"./chunk-E7UK5FPA.js";import"./chunk-LYPY5IM3.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
