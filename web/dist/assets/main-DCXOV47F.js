/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-XPLDOTVO.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";
