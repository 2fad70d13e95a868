/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-X7753W33.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";
