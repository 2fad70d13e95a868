/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-BHSB3DEQ.js";import"./chunk-DKZ4552K.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
