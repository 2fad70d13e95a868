/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-QGK3AZ4S.js";import"./chunk-KUEEXJJ6.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
