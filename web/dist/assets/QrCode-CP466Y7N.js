/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-QOUSECF5.js";import"./chunk-AXK6VSU2.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
