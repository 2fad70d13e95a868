/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-4IEXVDW7.js";import"./chunk-EQXGVQDX.js";import"./chunk-LYPY5IM3.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
