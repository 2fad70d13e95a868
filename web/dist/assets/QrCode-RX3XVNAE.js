/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-YWNQXSSV.js";import"./chunk-T7TDRXLO.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
