/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-DV3K6EG4.js";import"./chunk-M6WQOI3F.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
