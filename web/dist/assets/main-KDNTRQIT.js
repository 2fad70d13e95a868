/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-FFQRH7KO.js";import"./chunk-75JDV36L.js";import"./chunk-PX2OQ32E.js";
