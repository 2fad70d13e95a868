/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-LBW6GNSK.js";import"./chunk-QZ5RBANB.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
