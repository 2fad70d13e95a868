/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-RDZ5XRWV.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";
