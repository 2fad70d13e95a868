/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-T7TDRXLO.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";
