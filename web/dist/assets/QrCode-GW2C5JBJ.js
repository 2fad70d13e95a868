/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-RZSYTEQ6.js";import"./chunk-KPGSDYOO.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
