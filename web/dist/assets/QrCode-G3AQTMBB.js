/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-JNTCBBGM.js";import"./chunk-RDZ5XRWV.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
