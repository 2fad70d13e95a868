/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-S6XNWB76.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";
