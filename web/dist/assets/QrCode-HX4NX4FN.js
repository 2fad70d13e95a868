/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-GITEDAEM.js";import"./chunk-FFQRH7KO.js";import"./chunk-75JDV36L.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
