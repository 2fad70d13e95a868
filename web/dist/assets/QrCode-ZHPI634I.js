/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-3MUR2EEZ.js";import"./chunk-OD43J2UZ.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
