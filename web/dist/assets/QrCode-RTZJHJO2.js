/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-L2QHRP2A.js";import"./chunk-2GATREVV.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
