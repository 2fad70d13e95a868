/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-P6WOYZYH.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";
