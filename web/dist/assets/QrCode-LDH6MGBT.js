/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-NJ3UKCKV.js";import"./chunk-QSRGXRZH.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
