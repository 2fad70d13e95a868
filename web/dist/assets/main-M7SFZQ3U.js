/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-AXK6VSU2.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";
