/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-P4FFVM5H.js";import"./chunk-KU3K6NCX.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
