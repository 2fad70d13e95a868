/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-QWY3HLOU.js";import"./chunk-X7753W33.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
