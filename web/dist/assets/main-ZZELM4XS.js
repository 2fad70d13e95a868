/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-OP6RRSMK.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";
