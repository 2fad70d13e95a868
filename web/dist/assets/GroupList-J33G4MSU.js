/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-PUYYHKHV.js";import"./chunk-R5O3MVG5.js";import"./chunk-S3QRRC2N.js";import"./chunk-BZ4E2DH3.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
