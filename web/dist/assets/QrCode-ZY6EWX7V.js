/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-MPDIR4BC.js";import"./chunk-QO7RO72G.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
