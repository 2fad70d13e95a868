/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-EV5VYPGL.js";import"./chunk-DEMMF5QD.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
