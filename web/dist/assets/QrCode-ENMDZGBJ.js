/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-MJE4XVVQ.js";import"./chunk-OP6RRSMK.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
