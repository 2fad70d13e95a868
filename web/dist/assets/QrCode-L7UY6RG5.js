/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-KZYIRO2J.js";import"./chunk-INHKYXUL.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
