/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-QKQAJHI3.js";import"./chunk-5HGA5IBO.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
