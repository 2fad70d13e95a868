/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-J4IPHX2H.js";import"./chunk-AV3M2CSW.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
