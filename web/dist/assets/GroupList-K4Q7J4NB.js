/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-AIYYK77C.js";import"./chunk-YJ4CG7XK.js";import"./chunk-DHNOJPFA.js";import"./chunk-KUEEXJJ6.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
