/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-2GATREVV.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";
