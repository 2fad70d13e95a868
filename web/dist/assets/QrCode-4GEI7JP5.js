/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-OQF7YCYX.js";import"./chunk-3FMPJQSZ.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
