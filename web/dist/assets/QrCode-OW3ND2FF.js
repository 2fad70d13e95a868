/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-OQJPM45W.js";import"./chunk-HQAHM7L4.js";import"./chunk-2W4XCAHM.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
