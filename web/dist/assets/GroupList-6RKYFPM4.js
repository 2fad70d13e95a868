/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-GBHCTA7P.js";import"./chunk-NPUVQVQY.js";import"./chunk-MJCCEFEW.js";import"./chunk-KU3K6NCX.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
