/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-KU3K6NCX.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";
