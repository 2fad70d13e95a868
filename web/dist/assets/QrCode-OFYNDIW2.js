/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-GITEDAEM.js";import"./chunk-RVV3BRV6.js";import"./chunk-75JDV36L.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
