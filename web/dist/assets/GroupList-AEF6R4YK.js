/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-QESCDIO5.js";import"./chunk-MYSI3MPI.js";import"./chunk-5GA673J3.js";import"./chunk-DEMMF5QD.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
