/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-J2JNN6TZ.js";import"./chunk-S6XNWB76.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
