/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-LF3VCEOH.js";import"./chunk-NKFSTBAT.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
