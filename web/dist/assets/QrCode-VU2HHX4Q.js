/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-DYSU2GWN.js";import"./chunk-2TEU7RYY.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
